- id: guldastah-i-riyad-i-irfan-va-vafayat-i-danishvaran-i-nadirah-dan
  name:
    ar: گلدسته رياض عرفان ووفيات دانشوران نادره دان
    en: Guldastah-i Riyad-i Irfan va Vafayat-i Danishvaran-i Nadirah Dan
    translit: Guldastah-i riyāḍ-i ʻirfān va vafayāt-i dānishvarān-i nādirah dān
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/220
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/375
      for:
        - name
        - author
        - language
    - work: tdv
      at: belig-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gul-i-sad-barg-li-ismail-baligh-al-bursawi
  name:
    ar: گل صد برگ لإسماعيل بليغ البرسوي
    en: Gul-i Sad Barg li-Isma'il Baligh al-Bursawi
    translit: Gul-i ṣad barg li-Ismāʻīl Balīgh al-Bursawī
  language: ota
  genres:
    - hadith-commentary
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/220
      for:
        - name
        - author
    - work: tdv
      at: belig-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukhbat-al-athar-ismail-baligh-al-bursawi
  name:
    ar: نخبة الآثار لإسماعيل بليغ البرسوي
    en: Nukhbat al-Athar li-Isma'il Baligh al-Bursawi
  language: ota
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/220
      for:
        - name
        - author
    - work: idah
      at: 2/629
      for:
        - author
        - language
  review:
    status: model-labelled
