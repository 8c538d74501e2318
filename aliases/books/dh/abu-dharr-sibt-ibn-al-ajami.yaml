- id: kunuz-al-dhahab-fi-tarikh-halab
  name:
    ar: كنوز الذهب في تاريخ حلب
    en: Kunuz al-Dhahab fi Tarikh Halab
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 11786
      publisher: دار القلم
      place: حلب
      year: 1417
      volumes: 2
  ids:
    openiti: 0884AbuDharrSibtIbnCajami.KunuzDhahab
  sources:
    - work: kashf
      at: 1/249
      for:
        - name
        - author
    - work: hadiyya
      at: 1/134
      for:
        - name
        - author
    - work: zirikli
      at: أحمد أبو ذر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qurrat-al-ayn-fi-fadl-al-shaykhayn-wa-al-sihrayn-wa-al-sibtayn
  name:
    ar: قرة العين في فضل الشيخين والصهرين والسبطين
    en: Qurrat al-Ayn fi Fadl al-Shaykhayn wa-l-Sihrayn wa-l-Sibtayn
    translit: Qurrat al-ʻayn fī faḍl al-Shaykhayn wa-al-ṣihrayn wa-al-sibṭayn
  genres:
    - biography
  prominence: 1
  sources:
    - work: kashf
      at: 2/1325
      for:
        - author
      says:
        name: قرة العين في فضائل الشيخين والصهرين والسبطين
    - work: hadiyya
      at: 1/134
      for:
        - author
      says:
        name: قرة العين في فضائل الشيخين
    - work: zirikli
      at: أحمد أبو ذر
      for:
        - name
        - author
    - work: tdv
      at: ebu-zer-el-halebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tawdih-li-mubhamat-al-jami-al-sahih
  name:
    ar: التوضيح لمبهمات الجامع الصحيح
    en: al-Tawdih li-Mubhamat al-Jami al-Sahih
    translit: al-Tawḍīḥ li-mubhamāt al-Jāmiʻ al-ṣaḥīḥ
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/134
      for:
        - name
        - author
    - work: zirikli
      at: أحمد أبو ذر
      for:
        - name
        - author
    - work: tdv
      at: ebu-zer-el-halebi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: arus-al-afrah-fima-yuqalu-fi-al-rah
  name:
    ar: عروس الأفراح فيما يقال في الراح
    en: Arus al-Afrah fima Yuqalu fi al-Rah
    translit: ʻArūs al-afrāḥ fīmā yuqālu fī al-rāḥ
  genres:
    - literature
  prominence: 1
  sources:
    - work: kashf
      at: 2/1133
      for:
        - name
        - author
    - work: hadiyya
      at: 1/134
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siyar-al-jamal-fima-yuqal-fi-al-khal
  name:
    ar: سير الجمال فيما يقال في الخال
    en: Siyar al-Jamal fima Yuqal fi al-Khal
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/134
      for:
        - name
        - author
    - work: kashf
      at: 2/1012
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-durar-wa-l-laal-fima-yuqal-fi-al-silsal
  name:
    ar: عقد الدرر واللآل فيما يقال في السلسال
    en: Iqd al-Durar wa-l-La'al fima Yuqal fi al-Silsal
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/134
      for:
        - name
        - author
    - work: kashf
      at: 2/1151
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hilal-al-mustanir-fi-al-idhar-al-mustadir
  name:
    ar: الهلال المستنير في العذار المستدير
    en: al-Hilal al-Mustanir fi al-Idhar al-Mustadir
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/134
      for:
        - author
      says:
        name: الهلال المستنير في الفداء المستدير
    - work: kashf
      at: 2/2046
      for:
        - author
  review:
    status: model-labelled
