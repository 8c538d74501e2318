- id: tabsirat-al-adilla
  name:
    ar: تبصرة الأدلة في أصول الدين
    en: Tabsirat al-Adilla
    translit: Tabṣirat al-adillah fī uṣūl al-dīn
  genres:
    - creed
  prominence: 3
  aliases:
    short-title:
      - تبصرة الأدلة
  sources:
    - work: kashf
      at: 1/337
      for:
        - author
    - work: hadiyya
      at: 2/487
      for:
        - author
    - work: kahhala
      at: 13/66
      for:
        - author
  review:
    status: model-labelled

- id: bahr-al-kalam
  name:
    ar: بحر الكلام
    en: Bahr al-Kalam
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/225
      for:
        - name
        - author
    - work: hadiyya
      at: 2/487
      for:
        - name
        - author
    - work: kahhala
      at: 13/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tamhid-li-qawaid-al-tawhid
  name:
    ar: التمهيد لقواعد التوحيد
    en: al-Tamhid li-Qawa'id al-Tawhid
  genres:
    - creed
  prominence: 2
  sources:
    - work: kashf
      at: 1/484
      for:
        - name
        - author
    - work: hadiyya
      at: 2/487
      for:
        - name
        - author
    - work: kahhala
      at: 13/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-jami-al-kabir-li-abi-al-muin-al-nasafi
  name:
    ar: شرح الجامع الكبير لأبي المعين النسفي
    en: Sharh al-Jami al-Kabir li-Abi al-Mu'in al-Nasafi
    translit: Sharḥ al-Jāmiʻ al-kabīr li-Abī al-Muʻīn al-Nasafī
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-jami-al-kabir-al-shaybani
  sources:
    - work: hadiyya
      at: 2/487
      for:
        - name
        - author
    - work: kahhala
      at: 13/66
      for:
        - name
        - author
    - work: tdv
      at: nesefi-ebul-muin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manahij-al-aimma
  name:
    ar: مناهج الأئمة
    en: Manahij al-A'imma
    translit: Manāhij al-aʼimmah
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/487
      for:
        - name
        - author
    - work: idah
      at: 2/563
      for:
        - name
        - author
    - work: kahhala
      at: 13/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-mahajja-li-kawn-al-aql-hujja
  name:
    ar: إيضاح المحجة لكون العقل حجة
    en: Idah al-Mahajja li-Kawn al-Aql Hujja
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/487
      for:
        - name
        - author
    - work: idah
      at: 1/156
      for:
        - name
        - author
  review:
    status: model-labelled
