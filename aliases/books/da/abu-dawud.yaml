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
      canonical: true
      reason: Abd al-Hamid's edition, whose hadith numbers are usually cited.
    - shamela: 117359
      editor: شعيب الأرنؤوط
    - shamela: 654
      publisher: دهلي مع عون المعبود
  ids:
    openiti: 0275AbuDawudSijistani.Sunan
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
      editor: شعيب الأرناؤوط
      publisher: مؤسسة الرسالة
  ids:
    openiti: 0275AbuDawudSijistani.Marasil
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
  ids:
    openiti: 0275AbuDawudSijistani.RisalaIlaAhlMakka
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
  ids:
    openiti: 0275AbuDawudSijistani.Zuhd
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
  ids:
    openiti: 0275AbuDawudSijistani.SualatAjurri
  review:
    status: model-labelled
