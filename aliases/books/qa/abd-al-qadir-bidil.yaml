- id: diwan-bidil
  name:
    ar: ديوان بيدل
    en: Diwan Bidil
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: idah
      at: 1/494
      for:
        - name
        - author
    - work: fihrist
      at: work_20667
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhit-i-azam
  name:
    ar: محيط أعظم
    en: Muhit-i A'zam
    translit: Muḥīṭ-i aʻẓam
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/603
      for:
        - name
        - author
    - work: idah
      at: 2/446
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_1656
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: chahar-unsur
  name:
    ar: چهار عنصر
    en: Chahar Unsur
    translit: Chahār ʻunṣur
  language: fa
  genres:
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/603
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_7372
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: rubaiyyat-li-abd-al-qadir-bidil
  name:
    ar: رباعيات لعبد القادر بيدل
    en: Ruba'iyyat li-Abd al-Qadir Bidil
    translit: Rubāʻīyāt li-ʻAbd al-Qādir Bīdil
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20809
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: tilism-i-hayrat
  name:
    ar: طلسم حيرت
    en: Tilism-i Hayrat
    translit: Ṭilism-i ḥayrat
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: idah
      at: 2/87
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_11334
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: tur-i-marifat
  name:
    ar: طور معرفت
    en: Tur-i Ma'rifat
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_2507
      for:
        - author
        - language
      says:
        name: طور معرفه
  review:
    status: model-labelled

- id: kulliyyat-bidil
  name:
    ar: كليات بيدل
    en: Kulliyyat Bidil
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_21264
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
