- id: khamsat-amir-khusraw
  name:
    ar: خمسة أمير خسرو
    en: Khamsat Amir Khusraw
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled

- id: matla-al-anwar
  name:
    ar: مطلع الأنوار
    en: Matla al-Anwar
  language: fa
  genres:
    - poetry
  prominence: 2
  relations:
    part-of:
      - khamsat-amir-khusraw
  sources:
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: fihrist
      at: work_4682
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khazain-al-futuh
  name:
    ar: خزائن الفتوح
    en: Khaza'in al-Futuh
  language: fa
  genres:
    - history
  prominence: 2
  aliases:
    english-title:
      - The Campaigns of Ala'u'd-Din Khilji
    english-gloss:
      - The Treasures of Victory
  sources:
    - work: fihrist
      at: work_6380
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qiran-al-sadayn
  name:
    ar: قران السعدين
    en: Qiran al-Sa'dayn
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1324
      for:
        - name
        - author
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: fihrist
      at: work_888
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hasht-bihisht-li-amir-khusraw-al-dihlawi
  name:
    ar: هشت بهشت لأمير خسرو الدهلوي
    en: Hasht Bihisht li-Amir Khusraw al-Dihlawi
    translit: Hasht bihisht li-Amīr Khusraw al-Dihlawī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: fihrist
      at: work_20956
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: diwan-amir-khusraw-al-dihlawi
  name:
    ar: ديوان أمير خسرو الدهلوي
    en: Diwan Amir Khusraw al-Dihlawi
    translit: Dīwān Amīr Khusraw al-Dihlawī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20683
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: shirin-va-khusraw
  name:
    ar: شيرين وخسرو
    en: Shirin va Khusraw
    translit: Shīrīn va Khusraw
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20157
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: nuh-sipihr
  name:
    ar: نه سپهر
    en: Nuh Sipihr
    translit: Nuh sipihr
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1994
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: fihrist
      at: work_8189
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: ainah-i-sikandari
  name:
    ar: آئينه سكندري
    en: A'inah-i Sikandari
    translit: Āʼīnah-ʼi Sikandarī
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_957
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: ijaz-i-khusravi
  name:
    ar: إعجاز خسروي
    en: I'jaz-i Khusravi
    translit: Iʻjāz-i Khusravī
  language: fa
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: fihrist
      at: work_7378
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: layla-va-majnun-li-amir-khusraw-al-dihlawi
  name:
    ar: ليلى ومجنون لأمير خسرو الدهلوي
    en: Layla va Majnun li-Amir Khusraw al-Dihlawi
    translit: Laylá va Majnūn li-Amīr Khusraw al-Dihlawī
  language: fa
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - مجنون وليلى
  sources:
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: fihrist
      at: work_20433
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: ghurrat-al-kamal
  name:
    ar: غرة الكمال
    en: Ghurrat al-Kamal
    translit: Ghurrat al-kamāl
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1198
      for:
        - name
        - author
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: fihrist
      at: work_21272
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: miftah-al-futuh
  name:
    ar: مفتاح الفتوح
    en: Miftah al-Futuh
    translit: Miftāḥ al-futūḥ
  language: fa
  genres:
    - poetry
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1768
      for:
        - name
        - author
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
  review:
    status: model-labelled

- id: baqiyyah-i-naqiyyah
  name:
    ar: بقيه نقيه
    en: Baqiyyah-i Naqiyyah
    translit: Baqīyah-ʼi naqīyah
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/146
      for:
        - author
      says:
        name: بقية البقية
    - work: fihrist
      at: work_21274
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: wasat-al-hayat
  name:
    ar: وسط الحياة
    en: Wasat al-Hayat
    translit: Wasaṭ al-ḥayāh
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/146
      for:
        - name
        - author
    - work: fihrist
      at: work_9056
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: nihayat-al-kamal
  name:
    ar: نهاية الكمال
    en: Nihayat al-Kamal
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_21273
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
