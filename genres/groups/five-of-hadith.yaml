id: five-of-hadith
name:
  ar: الخمسة عند المحدثين
  en: The Five of Hadith
  translit: al-Khamsa inda al-Muhaddithin
prominence: 3
members:
  books:
    - musnad-ahmad
    - sunan-abi-dawud
    - sunan-al-tirmidhi
    - sunan-al-nasai
    - sunan-ibn-majah
note: The four Sunan and Ahmad's Musnad, as in Bulugh al-Maram and al-Muntaqa. Jami al-Usul and its abridgements mean the six books without Ibn Majah.
review:
  status: model-labelled
