- id: sunan-abi-dawud
  name:
    ar: سنن أبي داود
    en: Sunan Abi Dawud
    translit: Sunan Abī Dāwūd
  genres:
    - hadith-collections
  prominence: 5
  primary_hadith: true
  aliases:
    popular-name:
      - أبو داود
  translations:
    - language: tr
      title: Sünen-i Ebû Dâvûd
  editions:
    - shamela: 1726
      editor: محمد محيي الدين عبد الحميد
      publisher: المكتبة العصرية
      place: صيدا
      volumes: 4
      canonical: true
      reason: Abd al-Hamid's edition, whose hadith numbers are usually cited.
    - shamela: 117359
      editor: شعيب الأرنؤوط ومحمد كامل قره بللي
      publisher: دار الرسالة العالمية
      year: 1430/2009
      volumes: 7
    - shamela: 654
      publisher: المطبعة الأنصارية
      place: دلهي
      year: 1323
      volumes: 4
  ids:
    openiti: 0275AbuDawudSijistani.Sunan
  sources:
    - work: kahhala
      at: 4/255
      for:
        - author
    - work: fihrist
      at: work_2740
      for:
        - author
  review:
    status: model-labelled

- id: al-marasil-abu-dawud
  name:
    ar: المراسيل
    en: al-Marasil
    translit: al-Marāsīl
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 13063
      editor: شعيب الأرنؤوط
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1408
  ids:
    openiti: 0275AbuDawudSijistani.Marasil
  sources:
    - work: kashf
      at: 2/1458
      for:
        - name
        - author
    - work: hadiyya
      at: 1/395
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-abi-dawud-ila-ahl-makka
  name:
    ar: رسالة أبي داود إلى أهل مكة
    en: Risalat Abi Dawud ila Ahl Makka
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 6013
      editor: محمد الصباغ
      publisher: دار العربية
      place: بيروت
  ids:
    openiti: 0275AbuDawudSijistani.RisalaIlaAhlMakka
  sources:
    - work: openiti
      at: 0275AbuDawudSijistani.RisalaIlaAhlMakka
      for:
        - author
    - work: shamela
      at: "6013"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zuhd-abu-dawud
  name:
    ar: الزهد
    en: al-Zuhd
  genres:
    - piety
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 8215
      publisher: دار المشكاة
      year: 1414/1993
  ids:
    openiti: 0275AbuDawudSijistani.Zuhd
  sources:
    - work: shamela
      at: "8215"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasmiyat-al-ikhwa
  name:
    ar: تسمية الإخوة الذين روي عنهم الحديث
    en: Tasmiyat al-Ikhwa
  genres:
    - biography
    - genealogy
  prominence: 1
  editions:
    - shamela: 1166
      editor: باسم فيصل الجوابرة
      publisher: دار الراية
      place: الرياض
      year: 1408/1988
  sources:
    - work: shamela
      at: "1166"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sualat-abi-ubayd-al-ajurri
  name:
    ar: سؤالات أبي عبيد الآجري أبا داود السجستاني في الجرح والتعديل
    en: Su'alat Abi Ubayd al-Ajurri
  genres:
    - hadith-defects
    - biography
  prominence: 2
  aliases:
    short-title:
      - سؤالات الآجري
  editions:
    - shamela: 11236
      editor: محمد علي قاسم العمري
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1403/1983
  ids:
    openiti: 0275AbuDawudSijistani.SualatAjurri
  sources:
    - work: openiti
      at: 0275AbuDawudSijistani.SualatAjurri
      for:
        - author
    - work: shamela
      at: "11236"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasikh-al-quran-wa-mansukhuhu-li-al-sijistani
  name:
    ar: ناسخ القرآن ومنسوخه للسجستاني
    en: Nasikh al-Qur'an wa-Mansukhuhu li-l-Sijistani
    translit: Nāsikh al-Qurʼān wa-mansūkhuhu lil-Sijistānī
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/395
      for:
        - name
        - author
    - work: tdv
      at: ebu-davud-es-sicistani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-abu-dawud
  name:
    ar: دلائل النبوة لأبي داود السجستاني
    en: Dala'il al-Nubuwwa li-Abi Dawud al-Sijistani
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/395
      for:
        - name
        - author
    - work: kashf
      at: 1/760
      for:
        - name
        - author
  review:
    status: model-labelled
