- id: zawahir-al-jawahir-al-nadair
  name:
    ar: زواهر الجواهر النضائر على الأشباه والنظائر
    en: Zawahir al-Jawahir al-Nada'ir ala al-Ashbah wa-l-Naza'ir
    translit: Zawāhir al-jawāhir al-naḍāʼir ʻalá al-Ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
    - hanafi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - al-ashbah-wa-al-nazair-ibn-nujaym
  sources:
    - work: hadiyya
      at: 1/423
      for:
        - name
        - author
    - work: kahhala
      at: 5/11
      for:
        - name
        - author
    - work: tdv
      at: timurtasi-salih-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: abkar-al-afkar-wa-fakihat-al-akhyar
  name:
    ar: أبكار الأفكار وفاكهة الأخيار
    en: Abkar al-Afkar wa-Fakihat al-Akhyar
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 5/11
      for:
        - name
        - author
    - work: tdv
      at: timurtasi-salih-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-inaya-fi-sharh-al-nuqaya-salih-al-tumurtashi
  name:
    ar: العناية في شرح النقاية لصالح التمرتاشي
    en: al-Inaya fi Sharh al-Nuqaya li-Salih al-Tumurtashi
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-nuqaya-sadr-al-sharia
  sources:
    - work: kahhala
      at: 5/11
      for:
        - author
    - work: hadiyya
      at: 1/423
      for:
        - author
    - work: idah
      at: 2/126
      for:
        - name
        - author
  review:
    status: model-labelled
