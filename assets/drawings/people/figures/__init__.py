"""People: a body posed by where its hands and feet go, in clothes that follow the pose.

Measures are in hundredths of a head. On the torso, y runs from 0 at the pit of the neck to 235
at the hips, and x is positive on the side the figure faces.
"""

from .body import Arm, Build, Leg
from .dress import Dress
from .figure import Figure

__all__ = ["Arm", "Build", "Dress", "Figure", "Leg"]
