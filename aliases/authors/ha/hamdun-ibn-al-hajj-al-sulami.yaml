id: hamdun-ibn-al-hajj-al-sulami
name:
  ar: حمدون ابن الحاج السلمي
  en: Hamdun Ibn al-Hajj al-Sulami
  translit: Ḥamdūn Ibn al-Ḥājj al-Sulamī
born: 1174
died: 1232
prominence: 2
school: maliki
fields:
  - poet
  - traditionist
regions:
  - morocco
aliases:
  full:
    - حمدون بن عبد الرحمن بن حمدون
  kunya:
    - أبو الفيض
  nisba:
    - المرداسي
    - الفاسي
ids:
  tdv: ibnul-hac-es-sulemi
sources:
  - work: kahhala
    at: 4/76
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/335
    for:
      - name
      - died
  - work: tdv
    at: ibnul-hac-es-sulemi
    for:
      - name
      - born
      - died
review:
  status: model-labelled
