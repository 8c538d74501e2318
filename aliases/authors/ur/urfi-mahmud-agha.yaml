id: urfi-mahmud-agha
name:
  ar: عرفي محمود آغا
  en: Urfi Mahmud Agha
  translit: ʻUrfī Maḥmūd Āghā
died: 1192
prominence: 1
fields:
  - historian
  - poet
aliases:
  regional:
    - Örfî Mahmud Ağa
ids:
  tdv: orfi-mahmud-aga
sources:
  - work: tdv
    at: orfi-mahmud-aga
    for:
      - name
      - died
review:
  status: model-labelled
