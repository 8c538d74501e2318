- id: subhat-al-marjan
  name:
    ar: سبحة المرجان في آثار هندستان
    en: Subhat al-Marjan
  genres:
    - biography
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/770
      for:
        - name
        - author
    - work: kahhala
      at: 3/153
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khizanah-i-amirah
  name:
    ar: خزانه عامره
    en: Khizanah-i Amirah
    translit: Khizānah-ʼi ʻāmirah
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/770
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_890
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: sarv-i-azad
  name:
    ar: سرو آزاد
    en: Sarv-i Azad
    translit: Sarv-i āzād
  language: fa
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/770
      for:
        - name
        - author
        - language
    - work: fihrist
      at: work_5876
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: daw-al-darari-sharh-sahih-al-bukhari
  name:
    ar: ضوء الدراري شرح صحيح البخاري
    en: Daw al-Darari Sharh Sahih al-Bukhari
    translit: Ḍawʼ al-darārī sharḥ Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 2
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: hadiyya
      at: 1/770
      for:
        - name
        - author
    - work: tdv
      at: azad-i-bilgrami
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maathir-al-kiram
  name:
    ar: مآثر الكرام في تاريخ بلكرام
    en: Ma'athir al-Kiram fi Tarikh Bilgram
    translit: Maʼāthir al-kirām fī tārīkh Bilgrām
  language: fa
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/770
      for:
        - name
        - author
    - work: idah
      at: 2/419
      for:
        - name
        - author
    - work: kahhala
      at: 2/224
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-alil-ghulam-ali-azad-al-bilgrami
  name:
    ar: شفاء العليل لغلام علي آزاد البلكرامي
    en: Shifa al-Alil li-Ghulam Ali Azad al-Bilgrami
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/41
      for:
        - name
        - author
    - work: hadiyya
      at: 1/770
      for:
        - name
        - author
    - work: idah
      at: 2/51
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shammamat-al-anbar-fima-warada
  name:
    ar: شمامة العنبر فيما ورد في الهند من سيد البشر
    en: Shammamat al-Anbar fima Warada fi al-Hind min Sayyid al-Bashar
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 2/224
      for:
        - author
      says:
        name: شمامة العنبر فيما ورد من الهند من سيد البشر
    - work: idah
      at: 2/53
      for:
        - author
      says:
        name: شمامة العنبر فيما ورد من الهند من سيد البشر
  review:
    status: model-labelled

- id: rawdat-al-awliya-ghulam-ali-azad-al-bilgrami
  name:
    ar: روضة الأولياء لغلام علي آزاد البلكرامي
    en: Rawdat al-Awliya li-Ghulam Ali Azad al-Bilgrami
  language: fa
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/770
      for:
        - name
        - author
    - work: idah
      at: 1/593
      for:
        - name
        - author
  review:
    status: model-labelled
