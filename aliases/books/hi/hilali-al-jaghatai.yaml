- id: shah-wa-darwish
  name:
    ar: شاه ودرويش
    en: Shah wa-Darwish
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/233
      for:
        - name
        - author
    - work: fihrist
      at: work_9646
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-ashiqin
  name:
    ar: صفات العاشقين
    en: Sifat al-Ashiqin
    translit: Ṣifāt al-ʻāshiqīn
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/233
      for:
        - name
        - author
        - language
    - work: idah
      at: 2/67
      for:
        - name
        - author
        - language
    - work: tdv
      at: hilali-i-cagatayi
      for:
        - name
        - author
    - work: fihrist
      at: work_1405
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: diwan-al-jaghatai
  name:
    ar: ديوان الجغتائي
    en: Diwan al-Jaghata'i
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_98
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: layla-va-majnun-li-al-jaghatai
  name:
    ar: ليلى ومجنون للجغتائي
    en: Layla va Majnun li-l-Jaghata'i
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/233
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_20431
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
