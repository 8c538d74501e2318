- id: kashf-al-niqab-wa-al-ran
  name:
    ar: كشف النقاب والران عن وجوه مخدرات أسئلة تقع في بعض سور القرآن
    en: Kashf al-Niqab wa-l-Ran an Wujuh Mukhaddarat As'ila Taqa fi Ba'd Suwar al-Qur'an
    translit: Kashf al-niqāb wa-al-rān ʻan wujūh mukhaddarāt asʼilah taqaʻ fī baʻḍ suwar al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/162
      for:
        - name
        - author
    - work: idah
      at: 2/369
      for:
        - name
        - author
    - work: kahhala
      at: 1/152
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-suluk
  name:
    ar: حسن السلوك في معرفة آداب الملك والملوك
    en: Husn al-Suluk fi Ma'rifat Adab al-Mulk wa-l-Muluk
    translit: Ḥusn al-sulūk fī maʻrifat ādāb al-mulk wa-al-mulūk
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/162
      for:
        - name
        - author
    - work: kahhala
      at: 1/152
      for:
        - name
        - author
  review:
    status: model-labelled
