- id: manasik-al-hajj-salama-ibn-muhammad-al-arzani
  name:
    ar: مناسك الحج لسلامة بن محمد الأرزني
    en: Manasik al-Hajj li-Salama ibn Muhammad al-Arzani
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/237
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muqni-fi-al-fiqh-salama-ibn-muhammad-al-arzani
  name:
    ar: المقنع في الفقه لسلامة بن محمد الأرزني
    en: al-Muqni fi al-Fiqh li-Salama ibn Muhammad al-Arzani
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 4/237
      for:
        - name
        - author
    - work: hadiyya
      at: 1/394
      for:
        - name
        - author
  review:
    status: model-labelled
