id: al-qadi-burhan-al-din-al-siwasi
name:
  ar: القاضي برهان الدين السيواسي
  en: al-Qadi Burhan al-Din al-Siwasi
  translit: al-Qāḍī Burhān al-Dīn al-Sīwāsī
died: 800
prominence: 2
school: hanafi
fields:
  - statesman
  - poet
regions:
  - anatolia
aliases:
  ism:
    - أحمد
  regional:
    - Kadı Burhâneddin
ids:
  tdv: kadi-burhaneddin
sources:
  - work: tdv
    at: kadi-burhaneddin
    for:
      - name
      - died
  - work: kahhala
    at: 1/294
    for:
      - name
      - died
  - work: kahhala
    at: 1/159
    for:
      - name
      - died
  - work: hadiyya
    at: 1/117
    for:
      - name
      - died
review:
  status: model-labelled
