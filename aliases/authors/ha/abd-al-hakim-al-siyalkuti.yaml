id: abd-al-hakim-al-siyalkuti
name:
  ar: عبد الحكيم السيالكوتي
  en: Abd al-Hakim al-Siyalkuti
  translit: ʻAbd al-Ḥakīm al-Siyālkūtī
died: 1067
prominence: 3
school: hanafi
regions:
  - south-asia
ids:
  tdv: siyalkuti
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
