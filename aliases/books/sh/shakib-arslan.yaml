- id: limadha-taakhkhara-al-muslimun
  name:
    ar: لماذا تأخر المسلمون ولماذا تقدم غيرهم
    en: Limadha Ta'akhkhara al-Muslimun
  genres:
    - general
  prominence: 2
  aliases:
    english-title:
      - Our Decline and Its Causes
  sources:
    - work: kahhala
      at: 4/304
      for:
        - author
  review:
    status: model-labelled

- id: al-hulal-al-sundusiyya-fi-al-akhbar-wa-al-athar-al-andalusiyya
  name:
    ar: الحلل السندسية في الأخبار والآثار الأندلسية
    en: al-Hulal al-Sundusiyya fi al-Akhbar wa-l-Athar al-Andalusiyya
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled

- id: diwan-shakib-arslan
  name:
    ar: ديوان شكيب أرسلان
    en: Diwan Shakib Arslan
    translit: Dīwān Shakīb Arslān
  genres:
    - poetry
  prominence: 2
  ids:
    openiti: 1368ShakibArslan.Diwan
  sources:
    - work: openiti
      at: 1368ShakibArslan.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shawqi-aw-sadaqat-arbain-sana
  name:
    ar: شوقي أو صداقة أربعين سنة
    en: Shawqi aw Sadaqat Arba'in Sana
    translit: Shawqī aw ṣadāqat arbaʻīn sanah
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1368ShakibArslan.ShawqiSadaqatArbacinSana
  sources:
    - work: openiti
      at: 1368ShakibArslan.ShawqiSadaqatArbacinSana
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-ghazawat-al-arab
  name:
    ar: تاريخ غزوات العرب
    en: Tarikh Ghazawat al-Arab
    translit: Tārīkh ghazawāt al-ʻArab
  genres:
    - history
  prominence: 2
  ids:
    openiti: 1368ShakibArslan.TarikhGhazawatCarab
  sources:
    - work: openiti
      at: 1368ShakibArslan.TarikhGhazawatCarab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-irtisamat-al-litaf
  name:
    ar: الارتسامات اللطاف في خاطر الحاج إلى أقدس مطاف
    en: al-Irtisamat al-Litaf fi Khatir al-Hajj ila Aqdas Mataf
    translit: al-Irtisāmāt al-liṭāf fī khāṭir al-ḥājj ilá aqdas maṭāf
  genres:
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: emir-sekib-arslan
      for:
        - name
        - author
  review:
    status: model-labelled
