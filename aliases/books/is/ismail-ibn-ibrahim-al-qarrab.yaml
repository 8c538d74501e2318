- id: al-kafi-fi-al-qiraat-al-sab-li-ismail-ibn-ibrahim-al-qarrab
  name:
    ar: الكافي في القراءات السبع لإسماعيل بن إبراهيم القراب
    en: al-Kafi fi al-Qira'at al-Sab li-Isma'il ibn Ibrahim al-Qarrab
    translit: al-Kāfī fī al-qirāʼāt al-sabʻ li-Ismāʻīl ibn Ibrāhīm al-Qarrāb
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kashf
      at: 2/1379
      for:
        - name
        - author
    - work: hadiyya
      at: 1/209
      for:
        - name
        - author
    - work: kahhala
      at: 2/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: darajat-al-taibin-wa-maqamat-al-siddiqin
  name:
    ar: درجات التائبين ومقامات الصديقين
    en: Darajat al-Ta'ibin wa-Maqamat al-Siddiqin
    translit: Darajāt al-tāʼibīn wa-maqāmāt al-ṣiddīqīn
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kashf
      at: 1/745
      for:
        - name
        - author
    - work: hadiyya
      at: 1/209
      for:
        - name
        - author
    - work: kahhala
      at: 2/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-bayna-al-sahihayn-ismail-ibn-ibrahim-al-qarrab
  name:
    ar: الجمع بين الصحيحين لإسماعيل بن إبراهيم القراب
    en: al-Jam bayna al-Sahihayn li-Isma'il ibn Ibrahim al-Qarrab
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 2/256
      for:
        - name
        - author
    - work: hadiyya
      at: 1/209
      for:
        - name
        - author
  review:
    status: model-labelled
