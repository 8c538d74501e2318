- id: al-naqd-ala-aristalis
  name:
    ar: النقض على أرسطاليس في الكون والفساد
    en: al-Naqd ala Aristalis fi al-Kawn wa-l-Fasad
    translit: al-Naqḍ ʻalá Arisṭālīs fī al-kawn wa-al-fasād
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/569
      for:
        - author
      says:
        name: كتاب النقض على أرسطاطاليس في الكون والفساد
    - work: kahhala
      at: 5/230
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabai-wa-al-naqd
  name:
    ar: الطبائع والنقض على القائلين بها
    en: al-Taba'i wa-l-Naqd ala al-Qa'ilin Biha
    translit: al-Ṭabāʼiʻ wa-al-naqḍ ʻalá al-qāʼilīn bihā
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/569
      for:
        - name
        - author
    - work: kahhala
      at: 5/230
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-kabir-abu-hashim-al-jubbai
  name:
    ar: الجامع الكبير لأبي هاشم الجبائي
    en: al-Jami al-Kabir li-Abi Hashim al-Jubba'i
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 5/230
      for:
        - name
        - author
  review:
    status: model-labelled
