- id: al-manhaj-al-qawim-fi-fawaid-tataallaqu-bi-al-quran-al-karim
  name:
    ar: المنهج القويم في فوائد تتعلق بالقرآن الكريم
    en: al-Manhaj al-Qawim fi Fawa'id Tata'allaqu bi-l-Qur'an al-Karim
    translit: al-Manhaj al-qawīm fī fawāʼid tataʻallaqu bi-al-Qurʼān al-karīm
  genres:
    - quranic-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 2/1883
      for:
        - author
      says:
        name: المنهج القويم في قواعد تتعلق بالقرآن الكريم
    - work: hadiyya
      at: 2/169
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-thamar-al-jani
  name:
    ar: الثمر الجني في الأدب السني
    en: al-Thamar al-Jani fi al-Adab al-Sani
    translit: al-Thamar al-janī fī al-adab al-sanī
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 1/524
      for:
        - name
        - author
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: kahhala
      at: 10/144
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mabani-fi-al-maani
  name:
    ar: المباني في المعاني
    en: al-Mabani fi al-Ma'ani
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 10/144
      for:
        - name
        - author
    - work: hadiyya
      at: 2/169
      for:
        - name
        - author
    - work: kashf
      at: 2/1579
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihkam-al-ray-fi-ahkam-al-ay
  name:
    ar: إحكام الرأي في أحكام الآي
    en: Ihkam al-Ra'y fi Ahkam al-Ay
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: kashf
      at: 1/18
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawd-al-afham-fi-aqsam-al-istifham
  name:
    ar: روض الأفهام في أقسام الاستفهام
    en: Rawd al-Afham fi Aqsam al-Istifham
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/168
      for:
        - name
        - author
    - work: kashf
      at: 1/917
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-al-abir-fi-iqamat-al-zahir-mawdi-al-damir
  name:
    ar: نشر العبير في إقامة الظاهر موضع الضمير
    en: Nashr al-Abir fi Iqamat al-Zahir Mawdi al-Damir
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/169
      for:
        - name
        - author
    - work: kashf
      at: 2/1952
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wad-al-bahir-fi-raf-afal-al-zahir
  name:
    ar: الوضع الباهر في رفع أفعل الظاهر
    en: al-Wad al-Bahir fi Raf Af'al al-Zahir
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/169
      for:
        - name
        - author
    - work: kashf
      at: 2/2015
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mirqat-fi-irab-la-ilaha-illa-allah
  name:
    ar: المرقاة في إعراب لا إله إلا الله
    en: al-Mirqat fi I'rab La Ilaha illa Allah
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/169
      for:
        - name
        - author
    - work: idah
      at: 2/469
      for:
        - name
        - author
  review:
    status: model-labelled
