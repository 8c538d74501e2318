- id: qaidat-al-bayan-wa-dabitat-al-lisan
  name:
    ar: قاعدة البيان وضابطة اللسان
    en: Qa'idat al-Bayan wa-Dabitat al-Lisan
    translit: Qāʻidat al-bayān wa-ḍābiṭat al-lisān
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 2/1305
      for:
        - name
        - author
    - work: hadiyya
      at: 1/107
      for:
        - name
        - author
    - work: kahhala
      at: 1/195
      for:
        - name
        - author
    - work: tdv
      at: ibnuz-zeyyat-el-kelai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqam-al-makhzun
  name:
    ar: المقام المخزون في الكلام الموزون
    en: al-Maqam al-Makhzun fi al-Kalam al-Mawzun
    translit: al-Maqām al-makhzūn fī al-kalām al-mawzūn
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/107
      for:
        - name
        - author
    - work: idah
      at: 2/538
      for:
        - name
        - author
    - work: kahhala
      at: 1/195
      for:
        - name
        - author
    - work: tdv
      at: ibnuz-zeyyat-el-kelai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ladhdhat-al-sam-fi-al-qiraat-al-sab
  name:
    ar: لذة السمع في القراءات السبع
    en: Ladhdhat al-Sam fi al-Qira'at al-Sab
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 1/195
      for:
        - name
        - author
    - work: hadiyya
      at: 1/107
      for:
        - author
    - work: kashf
      at: 2/1548
      for:
        - author
    - work: tdv
      at: ibnuz-zeyyat-el-kelai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-ayn-al-sail-wa-bughyat-nafs-al-amil
  name:
    ar: قرة عين السائل وبغية نفس الآمل
    en: Qurrat Ayn al-Sa'il wa-Bughyat Nafs al-Amil
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 1/195
      for:
        - name
        - author
    - work: hadiyya
      at: 1/107
      for:
        - name
        - author
    - work: idah
      at: 2/223
      for:
        - name
        - author
  review:
    status: model-labelled
