- id: al-jawahir-al-hisan
  name:
    ar: الجواهر الحسان في تفسير القرآن
    en: al-Jawahir al-Hisan
    translit: al-Jawāhir al-ḥisān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - الجواهر الحسان
    popular-name:
      - تفسير الثعالبي
  editions:
    - shamela: 23618
      editor: محمد علي معوض وعادل أحمد عبد الموجود
      publisher: دار إحياء التراث العربي
      place: بيروت
      year: 1418
  relations:
    abridgement-of:
      - al-muharrar-al-wajiz
  ids:
    openiti: 0873AbuZaydThacalibi.JawahirHisan
  sources:
    - work: hadiyya
      at: 1/533
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ulum-al-fakhira
  name:
    ar: العلوم الفاخرة في النظر في أمور الآخرة
    en: al-Ulum al-Fakhira fi al-Nazar fi Umur al-Akhira
    translit: al-ʻUlūm al-fākhirah fī al-naẓar fī umūr al-ākhirah
  genres:
    - creed
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 2/1163
      for:
        - name
        - author
    - work: hadiyya
      at: 1/533
      for:
        - author
    - work: kahhala
      at: 5/192
      for:
        - name
        - author
    - work: tdv
      at: sealibi-ebu-zeyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-ummahat-fi-ahkam-al-ibadat
  name:
    ar: جامع الأمهات في أحكام العبادات
    en: Jami al-Ummahat fi Ahkam al-Ibadat
    translit: Jāmiʻ al-ummahāt fī aḥkām al-ʻibādāt
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 1/359
      for:
        - author
      says:
        name: جامع المهمات في احكام العبادات
    - work: kahhala
      at: 5/192
      for:
        - author
      says:
        name: جامع المهمات في احكام العبادات
    - work: tdv
      at: sealibi-ebu-zeyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-fi-ayat-al-nabi-al-mukhtar
  name:
    ar: الأنوار في آيات النبي المختار
    en: al-Anwar fi Ayat al-Nabi al-Mukhtar
    translit: al-Anwār fī āyāt al-Nabī al-mukhtār
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/532
      for:
        - name
        - author
    - work: idah
      at: 1/145
      for:
        - name
        - author
    - work: tdv
      at: sealibi-ebu-zeyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafais-al-marjan
  name:
    ar: نفائس المرجان في قصص القرآن
    en: Nafa'is al-Marjan fi Qisas al-Qur'an
    translit: Nafāʼis al-marjān fī qiṣaṣ al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 5/192
      for:
        - name
        - author
    - work: tdv
      at: sealibi-ebu-zeyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-anwar-wa-nuzhat-al-akhyar
  name:
    ar: روضة الأنوار ونزهة الأخيار
    en: Rawdat al-Anwar wa-Nuzhat al-Akhyar
    translit: Rawḍat al-anwār wa-nuzhat al-akhyār
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/533
      for:
        - name
        - author
    - work: tdv
      at: sealibi-ebu-zeyd
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhahab-al-ibriz
  name:
    ar: الذهب الإبريز في غريب القرآن العزيز
    en: al-Dhahab al-Ibriz fi Gharib al-Qur'an al-Aziz
    translit: al-Dhahab al-ibrīz fī gharīb al-Qurʼān al-ʻazīz
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/533
      for:
        - name
        - author
    - work: idah
      at: 1/544
      for:
        - name
        - author
    - work: kahhala
      at: 5/192
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riyad-al-salihin-li-abd-al-rahman-al-thaalibi
  name:
    ar: رياض الصالحين لعبد الرحمن الثعالبي
    en: Riyad al-Salihin li-Abd al-Rahman al-Tha'alibi
    translit: Riyāḍ al-ṣāliḥīn li-ʻAbd al-Raḥmān al-Thaʻālibī
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/533
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-al-mudiyya-fi-al-sharia-wa-l-haqiqa
  name:
    ar: الأنوار المضية في الشريعة والحقيقة
    en: al-Anwar al-Mudiyya fi al-Shari'a wa-l-Haqiqa
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/532
      for:
        - name
        - author
    - work: idah
      at: 1/147
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-ikhwan-fi-irab-bad-ay-al-quran
  name:
    ar: تحفة الإخوان في إعراب بعض آي القرآن
    en: Tuhfat al-Ikhwan fi I'rab Ba'd Ay al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/532
      for:
        - name
        - author
    - work: idah
      at: 1/239
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-faiq-abd-al-rahman-al-thaalibi
  name:
    ar: الدر الفائق لعبد الرحمن الثعالبي
    en: al-Durr al-Fa'iq li-Abd al-Rahman al-Tha'alibi
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/533
      for:
        - name
        - author
    - work: idah
      at: 1/446
      for:
        - name
        - author
  review:
    status: model-labelled
