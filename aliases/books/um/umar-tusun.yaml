- id: butulat-al-urta-al-sudaniyya-al-misriyya
  name:
    ar: بطولة الأورطة السودانية المصرية
    en: Butulat al-Urta al-Sudaniyya al-Misriyya
    translit: Buṭūlat al-Ūrṭah al-Sūdānīyah al-Miṣrīyah
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1363CumarTusun.ButulatUrtaSudaniyyaMisriyya
  sources:
    - work: openiti
      at: 1363CumarTusun.ButulatUrtaSudaniyyaMisriyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jaysh-al-misri
  name:
    ar: الجيش المصري في الحرب الروسية المعروفة بحرب القرم
    en: al-Jaysh al-Misri fi al-Harb al-Rusiyya al-Ma'rufa bi-Harb al-Qirim
    translit: al-Jaysh al-Miṣrī fī al-ḥarb al-Rūsīyah al-maʻrūfah bi-Ḥarb al-Qirim
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1363CumarTusun.JayshMisriFiHarbRusiyyaMacrufaBiHarbQirim
  sources:
    - work: openiti
      at: 1363CumarTusun.JayshMisriFiHarbRusiyyaMacrufaBiHarbQirim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: masalat-al-sudan-bayna-misr-wa-injiltira
  name:
    ar: مسألة السودان بين مصر وإنجلترا
    en: Mas'alat al-Sudan bayna Misr wa-Injiltira
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1363CumarTusun.MasalaSudaniyya
  sources:
    - work: kahhala
      at: 7/311
      for:
        - name
        - author
    - work: openiti
      at: 1363CumarTusun.MasalaSudaniyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maliyyat-misr-min-ahd-al-faraina-ila-al-an
  name:
    ar: مالية مصر من عهد الفراعنة إلى الآن
    en: Maliyyat Misr min Ahd al-Fara'ina ila al-An
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1363CumarTusun.MaliyatMisr
  sources:
    - work: openiti
      at: 1363CumarTusun.MaliyatMisr
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-khalij-al-iskandariyya-al-qadim-wa-turat-al-mahmudiyya
  name:
    ar: تاريخ خليج الإسكندرية القديم وترعة المحمودية
    en: Tarikh Khalij al-Iskandariyya al-Qadim wa-Tur'at al-Mahmudiyya
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1363CumarTusun.TarikhKhalijIskandariyya
  sources:
    - work: openiti
      at: 1363CumarTusun.TarikhKhalijIskandariyya
      for:
        - name
        - author
  review:
    status: model-labelled
