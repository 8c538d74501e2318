- id: lataif-al-dhakhira-wa-taraif-al-jazira
  name:
    ar: لطائف الذخيرة وطرائف الجزيرة
    en: Lata'if al-Dhakhira wa-Tara'if al-Jazira
  genres:
    - literature
    - biography
  prominence: 1
  editions:
    - shamela: 5392
  relations:
    abridgement-of:
      - al-dhakhira-fi-mahasin-ahl-al-jazira
  ids:
    openiti: 0606IbnMamati.LataifDhakhira
  sources:
    - work: hadiyya
      at: 1/205
      for:
        - author
  review:
    status: model-labelled

- id: al-fashush-fi-ahkam-qaraqush
  name:
    ar: الفاشوش في أحكام قراقوش
    en: al-Fashush fi Ahkam Qaraqush
    translit: al-Fāshūsh fī aḥkām Qarāqūsh
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1215
      for:
        - name
        - author
    - work: hadiyya
      at: 1/205
      for:
        - name
        - author
    - work: tdv
      at: esad-b-memmati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hujjat-al-haqq
  name:
    ar: حجة الحق على الخلق في التحذير من سوء عاقبة الظلم
    en: Hujjat al-Haqq ala al-Khalq fi al-Tahdhir min Su Aqibat al-Zulm
    translit: Ḥujjat al-ḥaqq ʻalá al-khalq fī al-taḥdhīr min sūʼ ʻāqibat al-ẓulm
  genres:
    - governance
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/205
      for:
        - name
        - author
    - work: idah
      at: 1/392
      for:
        - name
        - author
    - work: tdv
      at: esad-b-memmati
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qawanin-al-dawawin
  name:
    ar: قوانين الدواوين
    en: Qawanin al-Dawawin
    translit: Qawānīn al-dawāwīn
  genres:
    - governance
  prominence: 1
  ids:
    openiti: 0606IbnMamati.QawaninDawawin
  sources:
    - work: openiti
      at: 0606IbnMamati.QawaninDawawin
      for:
        - name
        - author
  review:
    status: model-labelled
