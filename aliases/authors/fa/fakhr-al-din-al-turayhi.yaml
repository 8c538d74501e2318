id: fakhr-al-din-al-turayhi
name:
  ar: فخر الدين الطريحي
  en: Fakhr al-Din al-Turayhi
died: 1085
prominence: 2
tradition: twelver
regions:
  - iraq
ids:
  openiti: 1085FakhrDinTurayhi
  tdv: turayhi
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
