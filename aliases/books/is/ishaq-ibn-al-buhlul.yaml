- id: al-mutadadd-ishaq-ibn-al-buhlul
  name:
    ar: المتضاد لإسحاق بن البهلول
    en: al-Mutadadd li-Ishaq ibn al-Buhlul
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/198
      for:
        - name
        - author
    - work: idah
      at: 2/426
      for:
        - name
        - author
  review:
    status: model-labelled
