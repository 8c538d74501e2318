- id: al-ilam-bi-al-hurub-al-waqia
  name:
    ar: الإعلام بالحروب الواقعة في صدر الإسلام
    en: al-I'lam bi-l-Hurub al-Waqi'a fi Sadr al-Islam
    translit: al-Iʻlām bi-al-ḥurūb al-wāqiʻah fī ṣadr al-Islām
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 1/126
      for:
        - name
        - author
    - work: hadiyya
      at: 2/554
      for:
        - author
    - work: kahhala
      at: 13/327
      for:
        - name
        - author
    - work: tdv
      at: beyyasi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkir-al-aqil-wa-tanbih-al-ghafil
  name:
    ar: تذكير العاقل وتنبيه الغافل
    en: Tadhkir al-Aqil wa-Tanbih al-Ghafil
    translit: Tadhkīr al-ʻāqil wa-tanbīh al-ghāfil
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/394
      for:
        - name
        - author
    - work: hadiyya
      at: 2/554
      for:
        - name
        - author
    - work: kahhala
      at: 13/327
      for:
        - name
        - author
    - work: tdv
      at: beyyasi
      for:
        - name
        - author
  review:
    status: model-labelled
