- id: waladnama-sultan-walad
  name:
    ar: ولد نامه
    en: Waladnama
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - ابتدا نامه
  sources:
    - work: kashf
      at: 2/2025
      for:
        - name
        - author
    - work: hadiyya
      at: 1/104
      for:
        - name
        - author
    - work: fihrist
      at: work_1305
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rababnamah
  name:
    ar: رباب نامه
    en: Rabab'namah
    translit: Rabābʼnāmah
  language: fa
  genres:
    - poetry
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: sultan-veled
      for:
        - name
        - author
    - work: fihrist
      at: work_9392
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: diwan-sultan-walad
  name:
    ar: ديوان سلطان ولد
    en: Diwan Sultan Walad
    translit: Dīwān Sulṭān Walad
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: sultan-veled
      for:
        - name
        - author
  review:
    status: model-labelled
