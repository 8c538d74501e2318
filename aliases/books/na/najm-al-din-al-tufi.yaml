- id: sharh-mukhtasar-al-rawda
  name:
    ar: شرح مختصر الروضة
    en: Sharh Mukhtasar al-Rawda
    translit: Sharḥ Mukhtaṣar al-Rawḍah
  genres:
    - usul-al-fiqh
  prominence: 3
  editions:
    - shamela: 10781
      editor: عبد الله بن عبد المحسن التركي
      publisher: مؤسسة الرسالة
      year: 1407/1987
      volumes: 3
  relations:
    commentary-on:
      - al-bulbul-fi-usul-al-fiqh
  ids:
    openiti: 0716NajmDinTufi.SharhMukhtasarRawda
  note: The author's commentary on his own abridgement of Ibn Qudama's Rawdat al-Nazir.
  sources:
    - work: openiti
      at: 0716NajmDinTufi.SharhMukhtasarRawda
      for:
        - author
    - work: shamela
      at: "10781"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tayin-fi-sharh-al-arbain
  name:
    ar: التعيين في شرح الأربعين
    en: al-Ta'yin fi Sharh al-Arba'in
  genres:
    - hadith-commentary
  prominence: 2
  editions:
    - shamela: 18568
      editor: أحمد حاج محمد عثمان
      publisher: مؤسسة الريان
      place: بيروت
      year: 1419/1998
  relations:
    commentary-on:
      - al-arbaun-al-nawawiyya
  ids:
    openiti: 0716NajmDinTufi.Tacyin
  sources:
    - work: shamela
      at: "18568"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isharat-al-ilahiyya-najm-al-din-al-tufi
  name:
    ar: الإشارات الإلهية إلى المباحث الأصولية
    en: al-Isharat al-Ilahiyya
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 13550
      editor: محمد حسن محمد حسن إسماعيل
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1426/2005
  ids:
    openiti: 0716NajmDinTufi.Isharat
  sources:
    - work: idah
      at: 1/83
      for:
        - author
      says:
        name: الاشارات الآلهية والمباحث الاصولية
    - work: hadiyya
      at: 1/400
      for:
        - author
      says:
        name: الإشارات الآلهية والمباحث الأصولية في التفسير
  review:
    status: model-labelled

- id: al-intisarat-al-islamiyya
  name:
    ar: الانتصارات الإسلامية في كشف شبه النصرانية
    en: al-Intisarat al-Islamiyya
  genres:
    - sects
    - creed
  prominence: 1
  editions:
    - shamela: 37713
      editor: سالم بن محمد القرني
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1419
      volumes: 2
  ids:
    openiti: 0716NajmDinTufi.Intisarat
  sources:
    - work: kashf
      at: 1/174
      for:
        - author
    - work: hadiyya
      at: 1/400
      for:
        - author
  review:
    status: model-labelled

- id: dar-al-qawl-al-qabih
  name:
    ar: درء القول القبيح بالتحسين والتقبيح
    en: Dar al-Qawl al-Qabih
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 148531
      editor: أيمن محمود شحادة
      publisher: الدار العربية للموسوعات
      place: بيروت
  ids:
    openiti: 0716NajmDinTufi.DarQawlQabih
  sources:
    - work: hadiyya
      at: 1/400
      for:
        - author
  review:
    status: model-labelled

- id: mawaid-al-hays
  name:
    ar: موائد الحيس في فوائد امرئ القيس
    en: Mawa'id al-Hays
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 148534
  ids:
    openiti: 0716NajmDinTufi.Mawaid
  sources:
    - work: kashf
      at: 2/1897
      for:
        - author
    - work: hadiyya
      at: 1/401
      for:
        - author
    - work: zirikli
      at: الطوفي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iksir-fi-qawaid-al-tafsir
  name:
    ar: الإكسير في قواعد التفسير
    en: al-Iksir fi Qawa'id al-Tafsir
    translit: al-Iksīr fī qawāʻid al-tafsīr
  genres:
    - quranic-sciences
  prominence: 2
  aliases:
    popular-name:
      - الإكسير في علم التفسير
  sources:
    - work: kashf
      at: 1/143
      for:
        - name
        - author
    - work: hadiyya
      at: 1/400
      for:
        - name
        - author
    - work: kahhala
      at: 4/266
      for:
        - name
        - author
    - work: zirikli
      at: الطوفي
      for:
        - name
        - author
    - work: tdv
      at: tufi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawaid-al-kubra-li-al-tufi
  name:
    ar: القواعد الكبرى للطوفي
    en: al-Qawa'id al-Kubra li-l-Tufi
    translit: al-Qawāʻid al-kubrá lil-Ṭūfī
  genres:
    - legal-maxims
  prominence: 1
  sources:
    - work: kashf
      at: 2/1359
      for:
        - name
        - author
    - work: hadiyya
      at: 1/401
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-bayan
  name:
    ar: إيضاح البيان عن معنى أم القرآن
    en: Idah al-Bayan an Ma'na Umm al-Qur'an
    translit: Īḍāḥ al-bayān ʻan maʻná Umm al-Qurʼān
  genres:
    - tafsir
  prominence: 2
  ids:
    openiti: 0716NajmDinTufi.IdahBayan
  sources:
    - work: hadiyya
      at: 1/400
      for:
        - name
        - author
    - work: tdv
      at: tufi
      for:
        - name
        - author
    - work: openiti
      at: 0716NajmDinTufi.IdahBayan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-ahl-al-adab
  name:
    ar: تحفة أهل الأدب في معرفة لسان العرب
    en: Tuhfat Ahl al-Adab fi Ma'rifat Lisan al-Arab
    translit: Tuḥfat ahl al-adab fī maʻrifat lisān al-ʻArab
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 1/363
      for:
        - name
        - author
    - work: hadiyya
      at: 1/400
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-sail
  name:
    ar: بغية السائل في أمهات المسائل
    en: Bughyat al-Sa'il fi Ummahat al-Masa'il
    translit: Bughyat al-sāʼil fī ummahāt al-masāʼil
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 1/248
      for:
        - name
        - author
    - work: hadiyya
      at: 1/400
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahir-fi-ahkam-al-batin-wa-al-zahir
  name:
    ar: الباهر في أحكام الباطن والظاهر
    en: al-Bahir fi Ahkam al-Batin wa-l-Zahir
    translit: al-Bāhir fī aḥkām al-bāṭin wa-al-ẓāhir
  genres:
    - creed
  prominence: 1
  sources:
    - work: kashf
      at: 1/219
      for:
        - name
        - author
    - work: hadiyya
      at: 1/400
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-wasil
  name:
    ar: بغية الواصل إلى معرفة الفواصل
    en: Bughyat al-Wasil ila Ma'rifat al-Fawasil
    translit: Bughyat al-wāṣil ilá maʻrifat al-fawāṣil
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kashf
      at: 1/251
      for:
        - name
        - author
    - work: hadiyya
      at: 1/400
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-riyad-al-nawadir
  name:
    ar: الرياض النواضر في الأشباه والنظائر
    en: al-Riyad al-Nawadir fi al-Ashbah wa-l-Naza'ir
    translit: al-Riyāḍ al-nawāḍir fī al-ashbāh wa-al-naẓāʼir
  genres:
    - legal-maxims
  prominence: 1
  sources:
    - work: kashf
      at: 1/938
      for:
        - author
    - work: hadiyya
      at: 1/401
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miraj-al-wusul
  name:
    ar: معراج الوصول إلى علم الأصول
    en: Mi'raj al-Wusul ila Ilm al-Usul
    translit: Miʻrāj al-wuṣūl ilá ʻilm al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1738
      for:
        - author
      says:
        name: معراج الوصول في علم الأصول
    - work: hadiyya
      at: 1/401
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bulbul-fi-usul-al-fiqh
  name:
    ar: البلبل في أصول الفقه
    en: al-Bulbul fi Usul al-Fiqh
    translit: al-Bulbul fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    abridgement-of:
      - rawdat-al-nazir
  sources:
    - work: zirikli
      at: الطوفي
      for:
        - name
        - author
  review:
    status: model-labelled
