- id: al-nazm-al-mubin-fi-al-ayat-al-arbain
  name:
    ar: النظم المبين في الآيات الأربعين
    en: al-Nazm al-Mubin fi al-Ayat al-Arba'in
    translit: al-Naẓm al-mubīn fī al-āyāt al-arbaʻīn
  language: ota
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1964
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/276
      for:
        - name
        - author
    - work: kahhala
      at: 11/212
      for:
        - name
        - author
    - work: tdv
      at: okcuzade-mehmed-sahi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahsan-al-hadith-li-uqji-zadah
  name:
    ar: أحسن الحديث لأوقجي زاده
    en: Ahsan al-Hadith li-Uqji Zadah
    translit: Aḥsan al-ḥadīth li-Ūqjī Zādah
  language: ota
  genres:
    - hadith-commentary
  prominence: 2
  sources:
    - work: kashf
      at: 1/17
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/276
      for:
        - name
        - author
    - work: kahhala
      at: 11/212
      for:
        - name
        - author
  review:
    status: model-labelled
