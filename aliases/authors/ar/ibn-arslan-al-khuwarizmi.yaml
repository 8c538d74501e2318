id: ibn-arslan-al-khuwarizmi
name:
  ar: ابن أرسلان الخوارزمي
  en: Ibn Arslan al-Khuwarizmi
  translit: Ibn Arslān al-Khuwārizmī
died: 568
prominence: 1
fields:
  - historian
regions:
  - central-asia
aliases:
  nisba:
    - العباسي
sources:
  - work: kahhala
    at: 11/190
    for:
      - name
      - died
  - work: hadiyya
    at: 2/97
    for:
      - name
      - died
  - work: kahhala
    at: 12/172
    for:
      - name
      - died
  - work: kahhala
    at: 12/196
    for:
      - name
    says:
      died: about 568
  - work: hadiyya
    at: 2/403
    for:
      - name
      - died
review:
  status: model-labelled
