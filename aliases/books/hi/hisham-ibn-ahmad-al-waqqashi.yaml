- id: al-taliq-ala-al-muwatta
  name:
    ar: التعليق على الموطأ في تفسير لغاته وغوامض إعرابه ومعانيه
    en: al-Ta'liq ala al-Muwatta
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 18194
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
      volumes: 2
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 0489Waqqashi.TacliqCalaMuwatta
  sources:
    - work: openiti
      at: 0489Waqqashi.TacliqCalaMuwatta
      for:
        - author
    - work: shamela
      at: "18194"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: aks-al-rutba-fi-tahdhib-al-kuna
  name:
    ar: عكس الرتبة في تهذيب الكنى
    en: Aks al-Rutba fi Tahdhib al-Kuna
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/509
      for:
        - name
        - author
    - work: idah
      at: 2/117
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukat-al-kamil
  name:
    ar: نكت الكامل
    en: Nukat al-Kamil
  genres:
    - philology
  prominence: 1
  relations:
    commentary-on:
      - al-kamil-al-mubarrad
  sources:
    - work: kahhala
      at: 13/147
      for:
        - name
        - author
    - work: hadiyya
      at: 2/509
      for:
        - name
        - author
  review:
    status: model-labelled
