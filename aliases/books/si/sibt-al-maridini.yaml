- id: sharh-al-rahbiyya-sibt-al-maridini
  name:
    ar: شرح الرحبية
    en: Sharh al-Rahbiyya
    translit: Sharḥ al-Raḥbīyah
  genres:
    - inheritance
  prominence: 3
  relations:
    commentary-on:
      - al-rahbiyya
  sources:
    - work: kashf
      at: 2/1247
      for:
        - author
    - work: zirikli
      at: سبط المارديني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-fusul-al-muhimma
  name:
    ar: شرح الفصول المهمة في مواريث الأمة
    en: Sharh al-Fusul al-Muhimma
  genres:
    - inheritance
  prominence: 1
  editions:
    - shamela: 12018
      editor: أحمد بن سليمان بن يوسف العريني
      publisher: دار العاصمة
      year: 1425/2004
      volumes: 2
  relations:
    commentary-on:
      - al-fusul-al-muhimma
  sources:
    - work: hadiyya
      at: 2/219
      for:
        - author
  review:
    status: model-labelled

- id: kifayat-al-qanu
  name:
    ar: كفاية القنوع في العمل بالربع المقطوع
    en: Kifayat al-Qanu fi al-Amal bi-l-Rub al-Maqtu
    translit: Kifāyat al-qanūʻ fī al-ʻamal bi-al-rubʻ al-maqṭūʻ
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1500
      for:
        - author
    - work: kahhala
      at: 11/188
      for:
        - name
        - author
    - work: zirikli
      at: سبط المارديني
      for:
        - name
        - author
    - work: tdv
      at: sibtul-mardini
      for:
        - name
        - author
    - work: fihrist
      at: work_4918
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-ahbab
  name:
    ar: تحفة الأحباب في علم الحساب
    en: Tuhfat al-Ahbab fi Ilm al-Hisab
    translit: Tuḥfat al-aḥbāb fī ʻilm al-ḥisāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/361
      for:
        - name
        - author
    - work: hadiyya
      at: 2/218
      for:
        - name
        - author
    - work: idah
      at: 1/238
      for:
        - name
        - author
    - work: zirikli
      at: سبط المارديني
      for:
        - name
        - author
    - work: tdv
      at: sibtul-mardini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hawi-al-mukhtasarat
  name:
    ar: حاوي المختصرات في العمل بربع المقنطرات
    en: Hawi al-Mukhtasarat fi al-Amal bi-Rub al-Muqantarat
    translit: Ḥāwī al-mukhtaṣarāt fī al-ʻamal bi-rubʻ al-muqanṭarāt
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/219
      for:
        - name
        - author
    - work: zirikli
      at: سبط المارديني
      for:
        - name
        - author
    - work: fihrist
      at: work_7567
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-mubdi
  name:
    ar: القول المبدع في شرح المقنع
    en: al-Qawl al-Mubdi fi Sharh al-Muqni
    translit: al-Qawl al-mubdiʻ fī sharḥ al-Muqniʻ
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - al-muqni-fi-al-jabr-wa-l-muqabala
  sources:
    - work: hadiyya
      at: 2/219
      for:
        - name
        - author
    - work: idah
      at: 2/251
      for:
        - name
        - author
    - work: kahhala
      at: 11/188
      for:
        - name
        - author
    - work: zirikli
      at: سبط المارديني
      for:
        - name
        - author
    - work: tdv
      at: sibtul-mardini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-al-maridiniyya
  name:
    ar: اللمعة الماردينية في شرح الياسمينية
    en: al-Lum'a al-Maridiniyya fi Sharh al-Yasaminiyya
    translit: al-Lumʻah al-Māridīnīyah fī sharḥ al-Yāsamīnīyah
  genres:
    - exact-sciences
  prominence: 2
  relations:
    commentary-on:
      - al-urjuza-al-yasaminiyya
  sources:
    - work: hadiyya
      at: 2/219
      for:
        - name
        - author
    - work: idah
      at: 2/412
      for:
        - name
        - author
    - work: fihrist
      at: work_4964
      for:
        - name
        - author
  review:
    status: model-labelled

- id: laqt-al-jawahir
  name:
    ar: لقط الجواهر في تحديد الخطوط والدوائر
    en: Laqt al-Jawahir fi Tahdid al-Khutut wa-l-Dawa'ir
    translit: Laqṭ al-jawāhir fī taḥdīd al-khuṭūṭ wa-al-dawāʼir
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: idah
      at: 2/407
      for:
        - name
        - author
    - work: zirikli
      at: سبط المارديني
      for:
        - name
        - author
    - work: tdv
      at: sibtul-mardini
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-tullab
  name:
    ar: إرشاد الطلاب إلى وسيلة الحساب
    en: Irshad al-Tullab ila Wasilat al-Hisab
    translit: Irshād al-ṭullāb ilá Wasīlat al-ḥisāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/218
      for:
        - name
        - author
    - work: tdv
      at: sibtul-mardini
      for:
        - name
        - author
    - work: fihrist
      at: work_5461
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-ghawamid
  name:
    ar: كشف الغوامض في الفرائض
    en: Kashf al-Ghawamid fi al-Fara'id
    translit: Kashf al-ghawāmiḍ fī al-farāʼiḍ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1493
      for:
        - name
        - author
    - work: idah
      at: 2/363
      for:
        - name
        - author
    - work: kahhala
      at: 11/188
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-farid
  name:
    ar: إرشاد الفارض إلى كشف الغوامض
    en: Irshad al-Farid ila Kashf al-Ghawamid
    translit: Irshād al-fāriḍ ilá Kashf al-ghawāmiḍ
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: zirikli
      at: سبط المارديني
      for:
        - name
        - author
    - work: fihrist
      at: work_7688
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raqaiq-al-haqaiq
  name:
    ar: رقائق الحقائق في حساب الدرج والدقائق
    en: Raqa'iq al-Haqa'iq fi Hisab al-Daraj wa-l-Daqa'iq
    translit: Raqāʼiq al-ḥaqāʼiq fī ḥisāb al-daraj wa-al-daqāʼiq
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    popular-name:
      - دقائق الحقائق في حساب الدرج والدقائق
  sources:
    - work: kashf
      at: 1/758
      for:
        - name
        - author
    - work: hadiyya
      at: 2/219
      for:
        - name
        - author
    - work: zirikli
      at: سبط المارديني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-al-ayn
  name:
    ar: قرة العين في بيان المذهبين
    en: Qurrat al-Ayn fi Bayan al-Madhhabayn
    translit: Qurrat al-ʻayn fī bayān al-madhhabayn
  genres:
    - inheritance
  prominence: 2
  sources:
    - work: kashf
      at: 2/1324
      for:
        - name
        - author
    - work: hadiyya
      at: 2/219
      for:
        - name
        - author
    - work: zirikli
      at: سبط المارديني
      for:
        - author
      says:
        name: قرة العين
  review:
    status: model-labelled

- id: jadawil-rasm-al-munharifat
  name:
    ar: جداول رسم المنحرفات على الحيطان
    en: Jadawil Rasm al-Munharifat ala al-Hitan
    translit: Jadāwil rasm al-munḥarifāt ʻalá al-ḥīṭān
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: zirikli
      at: سبط المارديني
      for:
        - name
        - author
    - work: fihrist
      at: work_5856
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-risala-al-fathiyya-fi-al-amal-al-jaybiyya
  name:
    ar: الرسالة الفتحية في الأعمال الجيبية
    en: al-Risala al-Fathiyya fi al-A'mal al-Jaybiyya
    translit: al-Risālah al-Fatḥīyah fī al-aʻmāl al-jaybīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: zirikli
      at: سبط المارديني
      for:
        - name
        - author
    - work: fihrist
      at: work_10649
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-turuq-al-saniyya-fi-al-amal-bi-al-nisba-al-sittiniyya
  name:
    ar: الطرق السنية في العمل بالنسبة الستينية
    en: al-Turuq al-Saniyya fi al-Amal bi-l-Nisba al-Sittiniyya
    translit: al-Ṭuruq al-sanīyah fī al-ʻamal bi-al-nisbah al-sittīnīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/219
      for:
        - name
        - author
    - work: idah
      at: 2/84
      for:
        - name
        - author
    - work: fihrist
      at: work_9873
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hidayat-al-amil
  name:
    ar: هداية العامل بالربع الكامل
    en: Hidayat al-Amil bi-l-Rub al-Kamil
    translit: Hidāyat al-ʻāmil bi-al-rubʻ al-kāmil
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: fihrist
      at: work_9881
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-al-shamsiyya
  name:
    ar: اللمعة الشمسية على التحفة القدسية
    en: al-Lum'a al-Shamsiyya ala al-Tuhfa al-Qudsiyya
    translit: al-Lumʻah al-shamsīyah ʻalá al-Tuḥfah al-Qudsīyah
  genres:
    - inheritance
  prominence: 2
  relations:
    commentary-on:
      - al-tuhfa-al-qudsiyya-fi-al-faraid
  sources:
    - work: hadiyya
      at: 2/219
      for:
        - name
        - author
    - work: zirikli
      at: سبط المارديني
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tiraz-al-mudhhab-fi-al-amal-bi-l-rub-al-mujayyab
  name:
    ar: الطراز المذهب في العمل بالربع المجيب
    en: al-Tiraz al-Mudhhab fi al-Amal bi-l-Rub al-Mujayyab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/219
      for:
        - name
        - author
    - work: kashf
      at: 2/1109
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-mukhtasarat
  name:
    ar: تحفة المختصرات في معرفة القبلة وأوقات الصلوات
    en: Tuhfat al-Mukhtasarat fi Ma'rifat al-Qibla wa-Awqat al-Salawat
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/218
      for:
        - author
      says:
        name: تحفة المختصرات في معرفة القبلة وأوقات الصلاة
    - work: idah
      at: 1/257
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawahib-al-saniyya-fi-ahkam-al-wasiyya
  name:
    ar: المواهب السنية في أحكام الوصية
    en: al-Mawahib al-Saniyya fi Ahkam al-Wasiyya
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/219
      for:
        - name
        - author
    - work: idah
      at: 2/601
      for:
        - name
        - author
  review:
    status: model-labelled
