- id: al-hawi-al-saghir
  name:
    ar: الحاوي الصغير
    en: al-Hawi al-Saghir
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/625
      for:
        - name
        - author
    - work: hadiyya
      at: 1/587
      for:
        - name
        - author
    - work: kahhala
      at: 5/267
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lubab-fi-al-fiqh-abd-al-ghaffar-al-qazwini
  name:
    ar: اللباب في الفقه لعبد الغفار القزويني
    en: al-Lubab fi al-Fiqh li-Abd al-Ghaffar al-Qazwini
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/587
      for:
        - name
        - author
    - work: kashf
      at: 2/1543
      for:
        - name
        - author
  review:
    status: model-labelled
