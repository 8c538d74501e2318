- id: ghayat-al-ikhtisar-fi-usul-qiraat-abi-amr
  name:
    ar: غاية الاختصار في أصول قراءة أبي عمرو
    en: Ghayat al-Ikhtisar fi Usul Qira'at Abi Amr
    translit: Ghāyat al-ikhtiṣār fī uṣūl qirāʼat Abī ʻAmr
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/639
      for:
        - name
        - author
    - work: tdv
      at: ibn-vehban
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-astar-fima-ikhtarahu-al-bazzar
  name:
    ar: كشف الأستار فيما اختاره البزار
    en: Kashf al-Astar fima Ikhtarahu al-Bazzar
    translit: Kashf al-astār fīmā ikhtārahu al-Bazzār
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1485
      for:
        - name
        - author
    - work: hadiyya
      at: 1/639
      for:
        - author
    - work: kahhala
      at: 6/220
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-ikhtisar
  name:
    ar: نهاية الاختصار في أوزان الأشعار
    en: Nihayat al-Ikhtisar fi Awzan al-Ash'ar
    translit: Nihāyat al-ikhtiṣār fī awzān al-ashʻār
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 2/1984
      for:
        - name
        - author
    - work: hadiyya
      at: 1/639
      for:
        - author
    - work: kahhala
      at: 6/220
      for:
        - name
        - author
  review:
    status: model-labelled

- id: iqd-al-qalaid-fi-hall-qayd-al-sharaid
  name:
    ar: عقد القلائد في حل قيد الشرائد
    en: Iqd al-Qala'id fi Hall Qayd al-Shara'id
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/639
      for:
        - name
        - author
    - work: tdv
      at: ibn-vehban
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-shunuf-fi-makharij-al-huruf
  name:
    ar: درة الشنوف في مخارج الحروف
    en: Durrat al-Shunuf fi Makharij al-Huruf
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/639
      for:
        - name
        - author
    - work: kashf
      at: 1/740
      for:
        - name
        - author
  review:
    status: model-labelled

- id: daf-al-niza-fima-fi-al-harir-bi-l-ijma
  name:
    ar: دفع النزاع فيما في الحرير بالإجماع
    en: Daf al-Niza fima fi al-Harir bi-l-Ijma
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/639
      for:
        - name
        - author
    - work: kashf
      at: 1/757
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-khalaf-fi-ikhtiyar-khalaf
  name:
    ar: عمدة الخلف في اختيار خلف
    en: Umdat al-Khalaf fi Ikhtiyar Khalaf
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/639
      for:
        - author
      says:
        name: عمدة الخلف في اختيار في القراءات
    - work: kashf
      at: 2/1167
      for:
        - name
        - author
  review:
    status: model-labelled
