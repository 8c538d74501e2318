died:
  - died
  - d.
  - ob.
  - death

born:
  - born
  - b.

active:
  - active
  - fl.
  - flourished
  - lived
  - alive in

living:
  - living
  - alive

about:
  - about
  - around
  - approximately
  - approx.
  - circa
  - ca.
  - c.

after:
  - after
  - post

before:
  - before

or:
  - or

hijri:
  - AH
  - A.H.
  - H
  - Hijri

common-era:
  - CE
  - C.E.
  - AD
  - A.D.

before-hijra:
  - BH
  - B.H.

before-common-era:
  - BCE
  - BC
  - B.C.
  - B.C.E.

century:
  - century
  - centuries
  - cent.

early:
  - early

middle:
  - mid
  - middle

late:
  - late

ordinals:
  - first
  - second
  - third
  - fourth
  - fifth
  - sixth
  - seventh
  - eighth
  - ninth
  - tenth
  - eleventh
  - twelfth
  - thirteenth
  - fourteenth
  - fifteenth
  - sixteenth
  - seventeenth
  - eighteenth
  - nineteenth
  - twentieth

filler:
  - in
  - the
  - year
