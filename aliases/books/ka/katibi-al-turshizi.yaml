- id: diwan-katibi
  name:
    ar: ديوان كاتبي
    en: Diwan Katibi
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/190
      for:
        - author
    - work: fihrist
      at: work_20664
      for:
        - author
  review:
    status: model-labelled

- id: majma-al-bahrayn-li-katibi-al-turshizi
  name:
    ar: مجمع البحرين لكاتبي الترشيزي
    en: Majma al-Bahrayn li-Katibi al-Turshizi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1599
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/190
      for:
        - name
        - author
    - work: idah
      at: 2/433
      for:
        - name
        - author
        - language
    - work: tdv
      at: katibi-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahram-va-gul-andam-li-katibi-al-turshizi
  name:
    ar: بهرام وگل اندام لكاتبي الترشيزي
    en: Bahram va Gul-andam li-Katibi al-Turshizi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/259
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/190
      for:
        - name
        - author
        - language
    - work: tdv
      at: katibi-semseddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dah-bab-katibi-al-turshizi
  name:
    ar: ده باب لكاتبي الترشيزي
    en: Dah Bab li-Katibi al-Turshizi
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_8477
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
