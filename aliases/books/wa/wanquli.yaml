- id: tarjih-al-bayyinat-li-wanquli
  name:
    ar: ترجيح البينات لوانقولي
    en: Tarjih al-Bayyinat li-Wanquli
    translit: Tarjīḥ al-bayyināt li-Wānqūlī
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/398
      for:
        - name
        - author
    - work: hadiyya
      at: 2/260
      for:
        - name
        - author
    - work: kahhala
      at: 12/33
      for:
        - name
        - author
  review:
    status: model-labelled

- id: naqd-al-durar
  name:
    ar: نقد الدرر
    en: Naqd al-Durar
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    gloss-on:
      - durar-al-hukkam-mulla-khusraw
  sources:
    - work: kahhala
      at: 12/33
      for:
        - name
        - author
    - work: hadiyya
      at: 2/260
      for:
        - name
        - author
  review:
    status: model-labelled
