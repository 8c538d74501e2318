- id: al-maslak-al-qarib
  name:
    ar: المسلك القريب في ترتيب الغريب
    en: al-Maslak al-Qarib fi Tartib al-Gharib
    translit: al-Maslak al-qarīb fī tartīb al-gharīb
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/129
      for:
        - name
        - author
    - work: idah
      at: 2/480
      for:
        - name
        - author
    - work: kahhala
      at: 10/55
      for:
        - name
        - author
    - work: tdv
      at: satibi-muhammed-b-suleyman
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-al-jamia-fi-al-ulum-al-nafia
  name:
    ar: اللمعة الجامعة في العلوم النافعة
    en: al-Lum'a al-Jami'a fi al-Ulum al-Nafi'a
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 10/55
      for:
        - name
        - author
    - work: hadiyya
      at: 2/129
      for:
        - name
        - author
    - work: idah
      at: 2/411
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharaf-al-maratib-wa-l-manazil
  name:
    ar: شرف المراتب والمنازل في معرفة العالي في القراءات والنازل
    en: Sharaf al-Maratib wa-l-Manazil fi Ma'rifat al-Ali fi al-Qira'at wa-l-Nazil
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 10/55
      for:
        - name
        - author
    - work: hadiyya
      at: 2/129
      for:
        - name
        - author
    - work: idah
      at: 2/47
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-al-mudiyya-fi-al-ahadith-al-nabawiyya
  name:
    ar: الأربعون المضية في الأحاديث النبوية
    en: al-Arba'un al-Mudiyya fi al-Ahadith al-Nabawiyya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 10/55
      for:
        - name
        - author
    - work: hadiyya
      at: 2/129
      for:
        - author
    - work: idah
      at: 1/55
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabahith-al-saniyya-fi-sharh-al-husriyya
  name:
    ar: المباحث السنية في شرح الحصرية
    en: al-Mabahith al-Saniyya fi Sharh al-Husriyya
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/129
      for:
        - name
        - author
    - work: idah
      at: 2/422
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nubadh-al-jaliyya
  name:
    ar: النبذ الجلية في ألفاظ اصطلح عليها الصوفية
    en: al-Nubadh al-Jaliyya fi Alfaz Istalaha alayha al-Sufiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/129
      for:
        - name
        - author
    - work: idah
      at: 2/617
      for:
        - name
        - author
  review:
    status: model-labelled
