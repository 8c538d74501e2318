- id: al-silsila-al-sahiha
  name:
    ar: سلسلة الأحاديث الصحيحة
    en: Silsilat al-Ahadith al-Sahiha
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - الصحيحة
    full-title:
      - سلسلة الأحاديث الصحيحة وشيء من فقهها وفوائدها
    popular-name:
      - السلسلة الصحيحة
  editions:
    - shamela: 9442
  review:
    status: model-labelled

- id: al-silsila-al-daifa
  name:
    ar: سلسلة الأحاديث الضعيفة والموضوعة
    en: Silsilat al-Ahadith al-Da'ifa
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - الضعيفة
      - سلسلة الأحاديث الضعيفة
    full-title:
      - سلسلة الأحاديث الضعيفة والموضوعة وأثرها السيئ في الأمة
    popular-name:
      - السلسلة الضعيفة
  editions:
    - shamela: 12762
  review:
    status: model-labelled

- id: irwa-al-ghalil
  name:
    ar: إرواء الغليل في تخريج أحاديث منار السبيل
    en: Irwa al-Ghalil
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - إرواء الغليل
      - الإرواء
  editions:
    - shamela: 22592
  relations:
    study-of:
      - manar-al-sabil
  review:
    status: model-labelled

- id: sahih-al-jami
  name:
    ar: صحيح الجامع الصغير وزيادته
    en: Sahih al-Jami al-Saghir
  genres:
    - takhrij
  prominence: 4
  aliases:
    short-title:
      - صحيح الجامع
      - صحيح الجامع الصغير
  editions:
    - shamela: 10757
  relations:
    selection-from:
      - al-jami-al-saghir-al-suyuti
  review:
    status: model-labelled

- id: daif-al-jami
  name:
    ar: ضعيف الجامع الصغير وزيادته
    en: Da'if al-Jami al-Saghir
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - ضعيف الجامع
      - ضعيف الجامع الصغير
  editions:
    - shamela: 1663
  relations:
    selection-from:
      - al-jami-al-saghir-al-suyuti
  review:
    status: model-labelled

- id: sahih-al-targhib
  name:
    ar: صحيح الترغيب والترهيب
    en: Sahih al-Targhib wa al-Tarhib
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - صحيح الترغيب
  editions:
    - shamela: 171
  relations:
    selection-from:
      - al-targhib-wa-al-tarhib
  review:
    status: model-labelled

- id: daif-al-targhib
  name:
    ar: ضعيف الترغيب والترهيب
    en: Da'if al-Targhib wa al-Tarhib
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - ضعيف الترغيب
  editions:
    - shamela: 179
  relations:
    selection-from:
      - al-targhib-wa-al-tarhib
  review:
    status: model-labelled

- id: sahih-al-adab-al-mufrad
  name:
    ar: صحيح الأدب المفرد
    en: Sahih al-Adab al-Mufrad
  genres:
    - takhrij
  prominence: 3
  editions:
    - shamela: 1341
  relations:
    selection-from:
      - al-adab-al-mufrad
  review:
    status: model-labelled

- id: daif-al-adab-al-mufrad
  name:
    ar: ضعيف الأدب المفرد
    en: Da'if al-Adab al-Mufrad
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 1346
  relations:
    selection-from:
      - al-adab-al-mufrad
  review:
    status: model-labelled

- id: sahih-sunan-abi-dawud
  name:
    ar: صحيح سنن أبي داود
    en: Sahih Sunan Abi Dawud
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - صحيح أبي داود
  editions:
    - shamela: 25881
  relations:
    selection-from:
      - sunan-abi-dawud
  review:
    status: model-labelled

- id: daif-sunan-abi-dawud
  name:
    ar: ضعيف سنن أبي داود
    en: Da'if Sunan Abi Dawud
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - ضعيف أبي داود
  editions:
    - shamela: 5914
  relations:
    selection-from:
      - sunan-abi-dawud
  review:
    status: model-labelled

- id: sahih-sunan-al-nasai
  name:
    ar: صحيح سنن النسائي
    en: Sahih Sunan al-Nasa'i
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - صحيح النسائي
  editions:
    - shamela: 1147
  relations:
    selection-from:
      - sunan-al-nasai
  review:
    status: model-labelled

- id: daif-sunan-al-nasai
  name:
    ar: ضعيف سنن النسائي
    en: Da'if Sunan al-Nasa'i
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 1148
  relations:
    selection-from:
      - sunan-al-nasai
  review:
    status: model-labelled

- id: sahih-sunan-al-tirmidhi
  name:
    ar: صحيح سنن الترمذي
    en: Sahih Sunan al-Tirmidhi
  genres:
    - takhrij
  prominence: 3
  relations:
    selection-from:
      - sunan-al-tirmidhi
  review:
    status: model-labelled

- id: daif-sunan-al-tirmidhi
  name:
    ar: ضعيف سنن الترمذي
    en: Da'if Sunan al-Tirmidhi
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - ضعيف الترمذي
  editions:
    - shamela: 1216
  relations:
    selection-from:
      - sunan-al-tirmidhi
  review:
    status: model-labelled

- id: sahih-sunan-ibn-maja
  name:
    ar: صحيح سنن ابن ماجه
    en: Sahih Sunan Ibn Maja
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - صحيح ابن ماجه
  relations:
    selection-from:
      - sunan-ibn-majah
  review:
    status: model-labelled

- id: mukhtasar-sahih-al-bukhari-al-albani
  name:
    ar: مختصر صحيح الإمام البخاري
    en: Mukhtasar Sahih al-Imam al-Bukhari
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - مختصر صحيح البخاري
  editions:
    - shamela: 121381
  relations:
    abridgement-of:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: sifat-salat-al-nabi-al-albani
  name:
    ar: صفة صلاة النبي
    en: Sifat Salat al-Nabi
  genres:
    - fiqh-topics
  prominence: 4
  aliases:
    full-title:
      - صفة صلاة النبي من التكبير إلى التسليم كأنك تراها
    english-title:
      - The Prophet's Prayer Described
  editions:
    - shamela: 657
  review:
    status: model-labelled

- id: asl-sifat-salat-al-nabi
  name:
    ar: أصل صفة صلاة النبي
    en: Asl Sifat Salat al-Nabi
  genres:
    - fiqh-topics
    - takhrij
  prominence: 2
  editions:
    - shamela: 9875
  review:
    status: model-labelled

- id: ahkam-al-janaiz-al-albani
  name:
    ar: أحكام الجنائز وبدعها
    en: Ahkam al-Jana'iz
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - أحكام الجنائز
  editions:
    - shamela: 854
  review:
    status: model-labelled

- id: adab-al-zifaf
  name:
    ar: آداب الزفاف في السنة المطهرة
    en: Adab al-Zifaf
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - آداب الزفاف
    english-title:
      - The Etiquettes of Marriage and Wedding
  editions:
    - shamela: 7494
  review:
    status: model-labelled

- id: tamam-al-minna
  name:
    ar: تمام المنة في التعليق على فقه السنة
    en: Tamam al-Minna
  genres:
    - takhrij
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - تمام المنة
  editions:
    - shamela: 11122
  relations:
    gloss-on:
      - fiqh-al-sunna
  review:
    status: model-labelled

- id: jilbab-al-mara-al-muslima
  name:
    ar: جلباب المرأة المسلمة في الكتاب والسنة
    en: Jilbab al-Mar'a al-Muslima
  genres:
    - fiqh-topics
  prominence: 3
  aliases:
    short-title:
      - جلباب المرأة المسلمة
    popular-name:
      - حجاب المرأة المسلمة
  editions:
    - shamela: 9994
  review:
    status: model-labelled

- id: al-tawassul-al-albani
  name:
    ar: التوسل أنواعه وأحكامه
    en: al-Tawassul Anwa'uhu wa Ahkamuhu
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - "Tawassul: Its Types and Its Rulings"
  editions:
    - shamela: 7592
  review:
    status: model-labelled

- id: al-taliqat-al-hisan
  name:
    ar: التعليقات الحسان على صحيح ابن حبان
    en: al-Ta'liqat al-Hisan
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - التعليقات الحسان
  editions:
    - shamela: 641
  relations:
    study-of:
      - sahih-ibn-hibban
  review:
    status: model-labelled
