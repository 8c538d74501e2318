- id: futya-wa-jawabuha-fi-dhikr-al-itiqad
  name:
    ar: فتيا وجوابها في ذكر الاعتقاد
    en: Futya wa-Jawabuha fi Dhikr al-I'tiqad
  genres:
    - creed
  prominence: 1
  aliases:
    full-title:
      - فتيا وجوابها في ذكر الاعتقاد وذم الاختلاف
  editions:
    - shamela: 6429
      editor: عبد الله بن يوسف الجديع
      publisher: دار العاصمة
      place: الرياض
      year: 1409
  review:
    status: model-labelled

- id: ghayat-al-ikhtisar-fi-al-qiraat-al-ashr-li-aimmat-al-amsar
  name:
    ar: غاية الاختصار في القراءات العشر لأئمة الأمصار
    en: Ghayat al-Ikhtisar fi al-Qira'at al-Ashr li-A'immat al-Amsar
    translit: Ghāyat al-ikhtiṣār fī al-qirāʼāt al-ʻashr li-aʼimmat al-amṣār
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1189
      for:
        - name
        - author
    - work: hadiyya
      at: 1/280
      for:
        - author
    - work: kahhala
      at: 3/197
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hadi-ila-marifat-al-maqati-wa-al-mabadi
  name:
    ar: الهادي إلى معرفة المقاطع والمبادي
    en: al-Hadi ila Ma'rifat al-Maqati wa-l-Mabadi
    translit: al-Hādī ilá maʻrifat al-maqāṭiʻ wa-al-mabādī
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/280
      for:
        - name
        - author
    - work: idah
      at: 2/715
      for:
        - author
    - work: kahhala
      at: 3/197
      for:
        - name
        - author
    - work: tdv
      at: ebul-ala-el-hemedani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zad-al-musafir-abu-al-ala-al-hamadhani
  name:
    ar: زاد المسافر لأبي العلاء الهمذاني
    en: Zad al-Musafir li-Abi al-Ala al-Hamadhani
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 3/197
      for:
        - name
        - author
    - work: hadiyya
      at: 1/280
      for:
        - name
        - author
    - work: idah
      at: 1/606
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adab-fi-hisan-al-hadith
  name:
    ar: الأدب في حسان الحديث
    en: al-Adab fi Hisan al-Hadith
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 3/197
      for:
        - name
        - author
    - work: hadiyya
      at: 1/280
      for:
        - name
        - author
  review:
    status: model-labelled
