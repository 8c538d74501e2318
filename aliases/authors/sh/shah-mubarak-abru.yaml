id: shah-mubarak-abru
name:
  ar: شاه مبارك آبرو
  en: Shah Mubarak Abru
  translit: Shāh Mubārak Ābrū
died: 1146
prominence: 2
fields:
  - poet
regions:
  - south-asia
aliases:
  laqab:
    - نجم الدين
ids:
  tdv: necmeddin-sah-mubarek
sources:
  - work: tdv
    at: necmeddin-sah-mubarek
    for:
      - name
      - died
review:
  status: model-labelled
