- id: sihr-i-halal
  name:
    ar: سحر حلال
    en: Sihr-i Halal
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/981
      for:
        - name
        - author
    - work: hadiyya
      at: 2/237
      for:
        - name
        - author
    - work: fihrist
      at: work_7025
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zubdat-al-akhlaq
  name:
    ar: زبدة الأخلاق
    en: Zubdat al-Akhlaq
    translit: Zubdat al-akhlāq
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 2/950
      for:
        - name
        - author
    - work: hadiyya
      at: 2/237
      for:
        - name
        - author
    - work: kahhala
      at: 12/127
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sham-va-parvanah-li-ahli-al-shirazi
  name:
    ar: شمع وپروانه لأهلي الشيرازي
    en: Sham va Parvanah li-Ahli al-Shirazi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: ehli-i-sirazi
      for:
        - name
        - author
    - work: fihrist
      at: work_21094
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: kulliyyat-ahli-al-shirazi
  name:
    ar: كليات أهلي الشيرازي
    en: Kulliyyat Ahli al-Shirazi
  language: fa
  genres:
    - poetry
  prominence: 1
  sources:
    - work: fihrist
      at: work_21262
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
