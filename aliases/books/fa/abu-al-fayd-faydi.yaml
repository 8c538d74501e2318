- id: sawati-al-ilham
  name:
    ar: سواطع الإلهام
    en: Sawati al-Ilham
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kahhala
      at: 8/86
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nal-wa-daman
  name:
    ar: نل ودمن
    en: Nal wa-Daman
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/1978
      for:
        - name
        - author
    - work: fihrist
      at: work_533
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-abi-al-fayd-faydi
  name:
    ar: ديوان أبي الفيض فيضي
    en: Diwan Abi al-Fayd Faydi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_20387
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: kulliyyat-i-faydi
  name:
    ar: كليات فيضي
    en: Kulliyyat-i Faydi
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_21120
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
