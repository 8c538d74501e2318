id: ali-ibn-abd-al-haqq-al-qusi
name:
  ar: علي بن عبد الحق القوصي
  en: Ali ibn Abd al-Haqq al-Qusi
  translit: ʻAlī ibn ʻAbd al-Ḥaqq al-Qūṣī
born: 1202
died: 1294
prominence: 1
school: maliki
regions:
  - egypt
aliases:
  nisba:
    - الحجاجي
sources:
  - work: kahhala
    at: 7/118
    for:
      - name
      - born
      - died
review:
  status: model-labelled
