id: abd-al-hakim-al-siyalkuti
name:
  ar: عبد الحكيم السيالكوتي
  en: Abd al-Hakim al-Siyalkuti
  translit: ʻAbd al-Ḥakīm al-Siyālkūtī
died: 1067
prominence: 3
school: hanafi
fields:
  - theologian
regions:
  - south-asia
ids:
  viaf: "45792051"
  tdv: siyalkuti
sources:
  - work: kahhala
    at: 5/95
    for:
      - name
      - died
  - work: hadiyya
    at: 1/504
    for:
      - name
      - died
      - school
  - work: tdv
    at: siyalkuti
    for:
      - died
review:
  status: model-labelled
