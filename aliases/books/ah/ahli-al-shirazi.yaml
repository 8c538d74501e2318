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
