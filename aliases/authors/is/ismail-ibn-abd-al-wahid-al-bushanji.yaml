id: ismail-ibn-abd-al-wahid-al-bushanji
name:
  ar: إسماعيل بن عبد الواحد البوشنجي
  en: Isma'il ibn Abd al-Wahid al-Bushanji
  translit: Ismāʻīl ibn ʻAbd al-Wāḥid al-Būshanjī
born: 461
died: 536
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - khurasan
aliases:
  full:
    - إسماعيل بن عبد الواحد بن إسماعيل
sources:
  - work: kahhala
    at: 2/278
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/211
    for:
      - name
      - born
      - died
review:
  status: model-labelled
