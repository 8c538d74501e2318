id: nizam-al-din-awliya
name:
  ar: نظام الدين أولياء
  en: Nizam al-Din Awliya
  translit: Niẓām al-Dīn Awliyāʼ
died: 725
prominence: 4
fields:
  - sufi
regions:
  - south-asia
aliases:
  known-as:
    - محبوب إلهي
    - سلطان المشايخ
  full:
    - محمد بن أحمد
ids:
  tdv: nizameddin-evliya
sources:
  - work: tdv
    at: nizameddin-evliya
    for:
      - name
      - died
review:
  status: model-labelled
