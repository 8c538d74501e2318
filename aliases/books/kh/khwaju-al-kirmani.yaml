- id: humay-wa-humayun
  name:
    ar: هماي وهمايون
    en: Humay wa-Humayun
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
    - work: fihrist
      at: work_9474
      for:
        - name
        - author
  review:
    status: model-labelled

- id: samnamah
  name:
    ar: سام نامه
    en: Sam'namah
    translit: Sāmʼnāmah
  attribution: disputed
  attribution_note: Its ascription to Khwaju is debated.
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: hacu-yi-kirmani
      for:
        - name
        - author
    - work: fihrist
      at: work_5364
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: diwan-khwaju-al-kirmani
  name:
    ar: ديوان خواجو الكرماني
    en: Diwan Khwaju al-Kirmani
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20632
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: rawdat-al-anwar-li-khwaju-al-kirmani
  name:
    ar: روضة الأنوار لخواجو الكرماني
    en: Rawdat al-Anwar li-Khwaju al-Kirmani
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/152
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_11045
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
