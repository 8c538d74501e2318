- id: al-ahsab-al-aliyya-fi-al-ansab-al-ahdaliyya
  name:
    ar: الأحساب العلية في الأنساب الأهدلية
    en: al-Ahsab al-Aliyya fi al-Ansab al-Ahdaliyya
  genres:
    - genealogy
  prominence: 1
  sources:
    - work: kahhala
      at: 3/69
      for:
        - name
        - author
    - work: hadiyya
      at: 1/239
      for:
        - name
        - author
    - work: idah
      at: 1/32
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bayan-wa-l-ilam
  name:
    ar: البيان والإعلام بمهمات أحكام أركان الإسلام
    en: al-Bayan wa-l-I'lam bi-Muhimmat Ahkam Arkan al-Islam
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 3/69
      for:
        - name
        - author
    - work: hadiyya
      at: 1/239
      for:
        - name
        - author
    - work: idah
      at: 1/207
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-bahira
  name:
    ar: الدرة الباهرة في التحدث بشيء من نعم الله الباطنة والظاهرة
    en: al-Durra al-Bahira fi al-Tahadduth bi-Shay' min Ni'am Allah al-Batina wa-l-Zahira
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 3/69
      for:
        - name
        - author
    - work: hadiyya
      at: 1/239
      for:
        - name
        - author
    - work: idah
      at: 1/456
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-faraid-al-bahiyya-fi-al-qawaid-al-fiqhiyya-abu-bakr-ibn-abi-al-qasim-al-ahdal
  name:
    ar: الفرائد البهية في القواعد الفقهية لأبي بكر بن أبي القاسم الأهدل
    en: al-Fara'id al-Bahiyya fi al-Qawa'id al-Fiqhiyya li-Abi Bakr ibn Abi al-Qasim al-Ahdal
  genres:
    - legal-maxims
  prominence: 2
  ids:
    openiti: 1035AbuBakrAhdal.FaraidBahiyya
  sources:
    - work: openiti
      at: 1035AbuBakrAhdal.FaraidBahiyya
      for:
        - name
        - author
  review:
    status: model-labelled
