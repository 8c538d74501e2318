- id: al-iqd-al-jawhari-fi-al-farq-bayna-kasbay-al-maturidi-wa-al-ashari
  name:
    ar: العقد الجوهري في الفرق بين كسبي الماتريدي والأشعري
    en: al-Iqd al-Jawhari fi al-Farq bayna Kasbay al-Maturidi wa-l-Ash'ari
    translit: al-ʻIqd al-jawharī fī al-farq bayna kasbay al-Māturīdī wa-al-Ashʻarī
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/344
      for:
        - name
        - author
    - work: idah
      at: 2/107
      for:
        - name
        - author
    - work: kahhala
      at: 4/95
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-tahqiq-al-rabita-li-khalid-al-naqshbandi
  name:
    ar: رسالة في تحقيق الرابطة لخالد النقشبندي
    en: Risala fi Tahqiq al-Rabita li-Khalid al-Naqshbandi
    translit: Risālah fī taḥqīq al-rābiṭah li-Khālid al-Naqshbandī
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 1242DiyaDinKhalidBaghdadi.RisalaFiTahqiqRabita
  sources:
    - work: openiti
      at: 1242DiyaDinKhalidBaghdadi.RisalaFiTahqiqRabita
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-khalid-al-naqshbandi
  name:
    ar: ديوان خالد النقشبندي
    en: Diwan Khalid al-Naqshbandi
    translit: Dīwān Khālid al-Naqshbandī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: halid-el-bagdadi
      for:
        - name
        - author
  review:
    status: model-labelled
